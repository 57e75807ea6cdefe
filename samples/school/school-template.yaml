# A school's own design: only what differs from the template that it extends.
extends: early-reader
colours:
  ink: "#17406d"
  tints: ["#d6e6f7", "#fbe9b7"]
labels:
  name: My name is
footer: Example Primary School
logo: logo.png
