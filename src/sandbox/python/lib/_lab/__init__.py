"""Runs a learner's program. Memory is rewound before each job, so nothing here tidies up."""
