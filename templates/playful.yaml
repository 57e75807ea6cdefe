description: A colour for each activity, a border, pictures, and faces to say how it went
extends: classic
case: lower
fonts:
  title: fredoka
colours:
  # Each is dark enough to photocopy as black.
  accents: ["#0b6fb8", "#c2410c", "#17803d", "#7b3fc4", "#c02670"]
  soft: "#595959"
margins:
  top: 16
  bottom: 15
  left: 17
  right: 17
text:
  title: 28
spacing:
  section: 4.5
grid:
  letter: 0.58
  border: 2
  line: 0.9
  corner: 5
  capsule: 0.76
page:
  title: banner
  numbers: circles
  border: true
  pictures: true
  faces: true
