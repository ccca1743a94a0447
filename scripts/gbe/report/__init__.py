"""The HTML report. It presents the marts and computes no result of its own."""
