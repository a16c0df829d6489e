"""What a campaign is made of: state, events and refusals. Facts only, no rules."""
