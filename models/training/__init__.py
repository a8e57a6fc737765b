"""Scene synthesis, training and export for the recogniser. Run it with `make train`."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# Spinning threads make training crawl as soon as anything else wants a core.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
