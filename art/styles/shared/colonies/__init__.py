"""What the styles of growing colonies share."""
