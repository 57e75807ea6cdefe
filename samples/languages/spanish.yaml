title: En el jardín
language: es
order: alphabetical
words: [árbol, araña, abeja, caracol, césped, flor, hoja, mariposa, nido, otoño, pájaro, raíz]
