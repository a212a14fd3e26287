apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: sudoku-hintd
  annotations:
    nginx.ingress.kubernetes.io/limit-rps: "50"
    nginx.ingress.kubernetes.io/proxy-body-size: 16m
    nginx.ingress.kubernetes.io/proxy-read-timeout: "75"
    nginx.ingress.kubernetes.io/proxy-next-upstream: error timeout http_503 non_idempotent
spec:
  ingressClassName: nginx
  tls:
    - hosts: [sudoku.example.com]
      secretName: sudoku-hintd-tls
  rules:
    - host: sudoku.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: sudoku-hintd
                port:
                  name: http
          # An Ingress cannot deny a path, so /metrics goes to a Service that has no pods.
          - path: /metrics
            pathType: Prefix
            backend:
              service:
                name: sudoku-hintd-nowhere
                port:
                  name: http
---
apiVersion: v1
kind: Service
metadata:
  name: sudoku-hintd-nowhere
spec:
  ports:
    - name: http
      port: 80
