openapi: 3.1.0
info:
  title: sudoku-hintd
  version: 1.0.0
paths: {}
