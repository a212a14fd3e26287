apiVersion: v1
kind: Service
metadata:
  name: sudoku-hintd
spec:
  selector:
    app.kubernetes.io/name: sudoku-hintd
  ports:
    - name: http
      port: 80
      targetPort: http
