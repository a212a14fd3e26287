apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sudoku-hintd
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: sudoku-hintd
