telemetry: off
extends:
  - recommended-strict
rules:
  # The licence is the repository's to state, and each installation has an address of its own.
  info-license: off
