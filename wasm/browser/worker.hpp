#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "wasm/browser/channel.hpp"

namespace palestra::browser {

/// A Worker that runs one job of wasm/app/jobs.cpp. Destroying this ends it, even in the middle of work.
class Worker {
 public:
  /// `on_message` gets what the job posts, and may destroy this. After `on_failure` the job is in an unknown
  /// state, and should be replaced.
  Worker(std::string_view job, std::function<void(JsonView data, const std::string& bytes)> on_message,
         std::function<void(const palestra::Message& why)> on_failure);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  void post(Json data, std::string_view bytes = {}) const;

 private:
  int id_;
  Subscription messages_;
};

}  // namespace palestra::browser
