#include <iconv.h>

#include <memory>

#include "absl/strings/str_cat.h"
#include "engine/io/line_reader.h"
#include "engine/io/transcoder.h"

namespace basil {

absl::StatusOr<Transcoder> TranscoderFrom(const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<intptr_t>(opened) == -1) {
    return absl::InvalidArgumentError(absl::StrCat(
        "no encoding is called ", Quoted(encoding), "; `iconv -l` lists them"));
  }
  const std::shared_ptr<void> converter(opened, iconv_close);
  return [converter](absl::string_view& from, std::span<char>& to) {
    char* in = const_cast<char*>(from.data());
    char* out = to.data();
    size_t in_left = from.size();
    size_t out_left = to.size();
    iconv(converter.get(), &in, &in_left, &out, &out_left);
    from = {in, in_left};
    to = {out, out_left};
  };
}

}  // namespace basil
