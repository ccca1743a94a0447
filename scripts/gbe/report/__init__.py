"""The HTML report. It presents the marts and computes no result of its own."""

from gbe.report.page import REPORT_NAME, load_templates, write_report

__all__ = ["REPORT_NAME", "load_templates", "write_report"]
