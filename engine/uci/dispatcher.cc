#include "engine/uci/dispatcher.h"

#include <algorithm>
#include <array>
#include <limits>
#include <sstream>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/io/line_reader.h"

namespace basil {
namespace {

// The protocol says to skip unknown words until one of its commands comes.
// Basil's own commands are too short or too common for that, and count only
// first.
Words FromFirstCommand(Words words) {
  constexpr auto kProtocol = std::to_array<absl::string_view>(
      {"debug", "go", "isready", "ponderhit", "position", "quit", "register",
       "setoption", "stop", "uci", "ucinewgame"});
  constexpr auto kOwn = std::to_array<absl::string_view>(
      {"bench", "counts", "d", "eval", "genfens", "help", "version"});
  const auto among = [](const auto& names) {
    return [&names](absl::string_view word) {
      return std::ranges::count(names, absl::AsciiStrToLower(word)) > 0;
    };
  };
  const auto command = std::ranges::find_if(words, among(kProtocol));
  return among(kOwn)(words.front()) || command == words.end()
             ? words
             : Words(command, words.end());
}

}  // namespace

Dispatcher::Dispatcher(std::ostream& stream)
    : output_(stream), session_(output_), thread_([this] { Work(); }) {}

Dispatcher::Dispatcher(std::ostream& stream, Receiver receive)
    : receive_(std::move(receive)), output_(stream), session_(output_) {}

bool Dispatcher::Accept(const std::string& line) {
  const std::vector<absl::string_view> all_words = SplitWords(line);
  if (all_words.empty()) return true;
  const Words words = FromFirstCommand(all_words);
  const std::string command = absl::AsciiStrToLower(words.front());
  const Words arguments = words.subspan(1);
  const bool perft =
      !arguments.empty() && absl::EqualsIgnoreCase(arguments.front(), "perft");

  const std::lock_guard lock(mutex_);
  if (command == "stop" || command == "quit") {
    stops_ += command == "stop";
    ForEachSearch([](Search& search) { search.signals.stop = true; });
  } else if (command == "ponderhit") {
    ForEachSearch([](Search& search) { search.signals.pondering = false; });
  } else if (command == "isready") {
    AnswerIsReady();
  } else if (command == "go" && !perft) {
    EnqueueSearch(arguments);
  } else {
    queue_.push_back({[this, text = std::string(TextOf(words)),
                       stops = stops_.load()] { Execute(text, stops); }});
  }
  changed_.notify_all();
  return command != "quit";
}

bool Dispatcher::AcceptAll(std::istream& input) {
  std::vector<char> buffer(kMaxLineBytes + 1);
  while (input.getline(buffer.data(), std::ssize(buffer)) || !input.eof()) {
    std::string line(absl::StripPrefix(buffer.data(), kByteOrderMark));
    if (input.bad()) break;
    if (input.fail()) {
      input.clear();
      input.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
      output_.SendInfo(
          absl::StrCat("line longer than ", kMaxLineBytes, " bytes"));
      // Refused, rather than skipped, so that the old position is dropped.
      if (!absl::StartsWithIgnoreCase(line, "position")) continue;
      line = "position";
    }
    if (!Accept(line)) return false;
  }
  return true;
}

bool Dispatcher::Finish() {
  Close();
  if (receive_) Work();
  if (thread_.joinable()) thread_.join();
  return !failed_;
}

void Dispatcher::Close() {
  const std::lock_guard lock(mutex_);
  ForEachSearch([](Search& search) {
    if (search.go.IsEndless() || search.signals.pondering) {
      search.signals.stop = true;
    }
  });
  closed_ = true;
  changed_.notify_all();
}

void Dispatcher::Receive(bool wait) {
  if (!receive_ || closed_) return;
  const std::optional<std::string> lines = receive_(wait);
  if (!lines) return Close();
  if (lines->empty()) return;
  std::istringstream input(*lines);
  if (!AcceptAll(input)) Close();
}

void Dispatcher::Await(std::unique_lock<std::mutex>& lock,
                       const std::function<bool()>& done) {
  if (!receive_) return changed_.wait(lock, done);
  while (!done()) {
    lock.unlock();
    Receive(/*wait=*/true);
    lock.lock();
  }
}

void Dispatcher::Execute(const std::string& line, int earlier_stops) {
  const std::vector<absl::string_view> words = SplitWords(line);
  const absl::Status status = session_.Execute(
      absl::AsciiStrToLower(words.front()), Words(words).subspan(1), [&] {
        Receive(/*wait=*/false);
        return stops_ > earlier_stops;
      });
  if (status.ok()) return;
  output_.SendInfo(status.message());
  failed_ = true;
}

void Dispatcher::EnqueueSearch(Words arguments) {
  auto owned = std::make_unique<Search>();
  Search& search = *owned;
  search.go = ParseGo(arguments);
  search.signals.pondering = search.go.ponder;
  search.signals.on_poll = [this] { Receive(/*wait=*/false); };
  const auto hold = [this, &search] {
    std::unique_lock lock(mutex_);
    Await(lock, [&] {
      return search.signals.stop ||
             !(search.go.infinite || search.signals.pondering);
    });
    // A client may act on `bestmove` before this task is over.
    running_ = nullptr;
  };
  queue_.push_back(
      {[this, &search, hold] { session_.Go(search.go, search.signals, hold); },
       std::move(owned)});
}

// The answer waits for earlier commands, but never for a search to end by
// itself.
void Dispatcher::AnswerIsReady() {
  const auto answer = [this] { output_.Send("readyok"); };
  if (running_ && !running_->signals.stop) return answer();
  const auto next_search = std::ranges::find_if(queue_, [](const Task& task) {
    return task.search && !task.search->signals.stop;
  });
  queue_.insert(next_search, {answer});
}

void Dispatcher::ForEachSearch(const std::function<void(Search&)>& change) {
  if (running_) change(*running_);
  for (const Task& task : queue_) {
    if (task.search) change(*task.search);
  }
}

void Dispatcher::Work() {
  std::unique_lock lock(mutex_);
  while (true) {
    Await(lock, [&] { return closed_ || !queue_.empty(); });
    if (queue_.empty()) return;
    const Task task = std::move(queue_.front());
    queue_.pop_front();
    running_ = task.search.get();
    lock.unlock();
    task.run();
    lock.lock();
  }
}

}  // namespace basil
