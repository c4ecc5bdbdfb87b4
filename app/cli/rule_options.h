#pragma once

#include "app/cli/verb.h"
#include "core/diary/rules.h"

namespace ks::cli {

std::vector<Option> ruleOptions();
/// The given rules, or those of --rules, as the other options change them.
DiaryRules rulesFrom(const Arguments &arguments, DiaryRules rules);

/// Of a report.
Option languageOption();
void takeLanguage(const Arguments &arguments);

} // namespace ks::cli
