#pragma once

#include <string_view>

#include "host/event/running_event.hpp"
#include "host/http_message.hpp"

// The requests that change an event. Each is called once its key has been checked, and returns when its
// change is on the disk. They throw InputError or Refusal.
namespace palestra::host {

Json sign_up(RunningEvent& running, const Request& request, bool by_host);
Json change_team(RunningEvent& running, int id, const Request& request);
Json check_team(RunningEvent& running, int id);
Json challenge_for(RunningEvent& running, int id, const Request& request);

/// `act` is the last part of the path, such as "final".
Json do_host_act(RunningEvent& running, std::string_view act, const Request& request);

}  // namespace palestra::host
