"""How a learner gets into their own record, shares a device, and takes their record away."""
