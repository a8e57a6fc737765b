"""The measurements in the model card that need more than `companion read`. Run them with `make measure`."""
