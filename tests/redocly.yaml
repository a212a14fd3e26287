extends: [recommended-strict]
telemetry: "off"
rules:
  # The service has no accounts, and its probes have no way to be misused.
  security-defined: "off"
  operation-4xx-response: "off"
  # It is self-hosted: the example server is the local one.
  no-server-example.com: "off"
  info-license: "off"
  info-license-url: "off"
  info-license-strict: "off"
