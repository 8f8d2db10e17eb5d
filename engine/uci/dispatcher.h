// Keeps UCI responsive. The reading thread hands over each line and never
// waits: `stop`, `ponderhit` and an `isready` during a search act at once, and
// all else joins a queue that a second thread works through in order.
//
// Where there are no threads, the work fetches the lines itself as it goes.

#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <istream>
#include <memory>
#include <mutex>
#include <optional>
#include <ostream>
#include <string>
#include <thread>

#include "engine/uci/replies.h"
#include "engine/uci/session.h"

namespace basil {

class Dispatcher {
 public:
  static constexpr size_t kMaxLineBytes = 1 << 20;

  // Returns the whole lines that have arrived, or nothing once the input has
  // ended. With `wait`, it waits for at least one.
  using Receiver = std::function<std::optional<std::string>(bool wait)>;

  explicit Dispatcher(std::ostream& stream);
  // Starts no thread. The commands run inside Work or Finish.
  Dispatcher(std::ostream& stream, Receiver receive);
  ~Dispatcher() { Finish(); }

  // Returns false for `quit`.
  bool Accept(const std::string& line);
  // Accepts lines until `quit` or the end of the input, and returns false for
  // `quit`.
  bool AcceptAll(std::istream& input);

  // Runs commands until `quit` or the end of the input.
  void Work();

  // Stops the searches that would never end, waits for all other work, and
  // returns whether every command succeeded.
  bool Finish();

 private:
  struct Search {
    GoCommand go;
    SearchSignals signals;
  };
  struct Task {
    std::function<void()> run;
    std::unique_ptr<Search> search = nullptr;
  };

  void Execute(const std::string& line, int earlier_stops);
  void EnqueueSearch(Words arguments);
  void AnswerIsReady();
  void ForEachSearch(const std::function<void(Search&)>& change);
  void Close();
  void Receive(bool wait);
  void Await(std::unique_lock<std::mutex>& lock,
             const std::function<bool()>& done);

  const Receiver receive_;
  Output output_;
  Session session_;
  bool failed_ = false;
  // `quit` does not count: scripts send it straight after `go perft`.
  std::atomic<int> stops_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Task> queue_;
  Search* running_ = nullptr;
  bool closed_ = false;
  std::thread thread_;
};

}  // namespace basil
