#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/common/json.hpp"

namespace palestra::worker {

/// What a Worker does. It may use browser/channel.hpp, but nothing of the page. To stay open to messages,
/// long work goes in slices, with browser::after(0, ...) between them. An exception reaches the page as a
/// failure.
class Job {
 public:
  virtual ~Job() = default;
  virtual void receive(JsonView data, const std::string& bytes) = 0;
};

/// Sends to the browser::Worker that started this job.
void post(const Json& data, std::string_view bytes = {});

std::unique_ptr<Job> make_job(std::string_view name);

}  // namespace palestra::worker
