#include "host/helper_threads.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "host/threads.hpp"

namespace palestra::host {
namespace {

class HelperThreads final : public Helpers {
 public:
  ~HelperThreads() override {
    announce(closing);
    for (std::thread& thread : threads_) thread.join();
  }

  void add_thread() {
    threads_.emplace_back([this, helper = count()] { serve(helper); });
  }
  int count() const override { return static_cast<int>(threads_.size()); }

  void start(std::function<void(int)> work) override {
    work_ = std::move(work);
    is_open_ = true;
    announce(round_ + 1);
  }

  void finish() override {
    is_open_ = false;
    while (working_ > 0) std::this_thread::yield();
  }

 private:
  static constexpr std::int64_t closing = -1;
  /// Waking a thread takes as long as much of its work, so it stays awake for this long.
  static constexpr std::chrono::milliseconds patience{3};

  void announce(std::int64_t round) {
    const std::lock_guard lock(mutex_);
    round_ = round;
    announced_.notify_all();
  }

  std::int64_t round_after(std::int64_t last) {
    const auto bedtime = std::chrono::steady_clock::now() + patience;
    while (round_ == last && std::chrono::steady_clock::now() < bedtime) std::this_thread::yield();
    if (round_ == last) {
      std::unique_lock lock(mutex_);
      announced_.wait(lock, [&] { return round_ != last; });
    }
    return round_;
  }

  void serve(int helper) {
    for (std::int64_t round = round_after(0); round != closing; round = round_after(round)) {
      // Either `finish` sees this count, or this thread sees that it has come too late.
      ++working_;
      if (is_open_) work_(helper);
      --working_;
    }
  }

  std::function<void(int)> work_;
  std::atomic<std::int64_t> round_ = 0;
  std::atomic<bool> is_open_ = false;
  std::atomic<int> working_ = 0;
  std::mutex mutex_;
  std::condition_variable announced_;
  std::vector<std::thread> threads_;
};

}  // namespace

std::unique_ptr<Helpers> start_helper_threads(int count) {
  auto helpers = std::make_unique<HelperThreads>();
  try {
    while (helpers->count() < count) helpers->add_thread();
  } catch (const std::system_error&) {
    refuse_jobs(count + 1);
  }
  return helpers;
}

}  // namespace palestra::host
