"""The orders for units and fleets, and what all orders share."""
