#pragma once

#include "core/jobs/job_description.h"
#include "core/jobs/job_event.h"

#include <cstdio>

namespace ks::cli {

/// Control characters in users' text, other than line breaks and tabs, do not reach the terminal.
void print(std::FILE *stream, const QString &text);

/// Rows as left-aligned columns.
QString formatTable(const std::vector<QStringList> &rows);

/// Whether Ctrl+C or a termination has cancelled a job.
bool wasInterrupted();

/// Both run a job with its progress and notes on standard error, and return its result. Ctrl+C cancels it.
/// @{
Json runInForeground(const Work &work);
Json runInForeground(const JobDescription &job);
/// @}

} // namespace ks::cli
