#pragma once

#include <string>
#include <string_view>

#include "host/event/final.hpp"

namespace palestra::host {

/// Every report has this near its start.
constexpr std::string_view event_report_mark = R"(<meta name="generator" content="palestra event">)";

/// One HTML file that needs nothing else: the podium, the final's matches with their games, each team's
/// evening, and the rules. It holds no keys, addresses or DNA. All but the games reads without JavaScript.
std::string event_report(const EventStore& store, const Final& final);

}  // namespace palestra::host
