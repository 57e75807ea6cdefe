title: On the farm
template: school-template.yaml
skill: easy
words: [cow, duck, goat, hen, horse, pig, sheep, barn]
