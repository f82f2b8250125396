telemetry: off
extends:
  - recommended-strict
  - diff-recommended
rules:
  # The licence is the repository's to state, and each installation has an address of its own.
  info-license: off
diff:
  # Clients are told to expect new variants, error codes and the like.
  enum-values-added: minor
