"""Events, refusals and values put into Italian or English."""
