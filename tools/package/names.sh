# shellcheck shell=bash

# installed_name PATH
# The name that a built program is installed under.
installed_name() {
  local name=${1##*/}
  [[ $name == basil ]] || name=basil-$name
  echo "$name"
}
