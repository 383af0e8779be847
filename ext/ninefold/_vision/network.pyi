from ninefold._vision.model import Model

class Network:
    def __init__(self, model: Model, weights: bytes) -> None: ...
    def outputs(self, patch: bytes) -> list[float]:
        """The last layer's values, which are logarithms of odds."""
