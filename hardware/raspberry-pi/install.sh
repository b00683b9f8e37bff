#!/bin/sh
# Makes Raspberry Pi OS Lite boot into the game. Safe to run again: it keeps an edited /etc/default/bigboard.
# With --no-screen, it boots into a prop that stands alone, and needs no browser.
# With DESTDIR set, it only copies the files there.
set -eu
here=$(dirname "$0")
root=${DESTDIR:-}

stop() {
  echo "$1" >&2
  exit 1
}

case $* in
  "") screen=yes ;;
  --no-screen) screen= ;;
  *) stop "The only option is --no-screen, for a prop that stands alone." ;;
esac

if [ -z "$root" ]; then
  [ "$(id -u)" = 0 ] || stop "This installs services, so it needs root. Run: sudo sh $0"
  case $(readlink -f "$(command -v bigboard || echo /home/none)") in
    /home/* | /root/*) stop "bigboard is not installed for all users. In its folder, run: npm pack && sudo npm install -g ./bigboard-*.tgz" ;;
  esac
fi
if [ -z "$root" ] && [ -z "$screen" ]; then
  command -v espeak-ng >/dev/null || stop "espeak-ng, the prop's voice, is missing. Run: sudo apt install espeak-ng"
elif [ -z "$root" ]; then
  for program in cage curl; do
    command -v $program >/dev/null || stop "$program is missing. Run: sudo apt install cage chromium curl"
  done
  command -v chromium >/dev/null || command -v chromium-browser >/dev/null ||
    stop "Chromium is missing. Run: sudo apt install chromium"
fi

install -D -m 644 -t "$root/etc/systemd/system" "$here/bigboard.service"
install -D -m 644 -t "$root/etc/udev/rules.d" "$here/70-bigboard.rules"
if [ -n "$screen" ]; then
  install -D -m 644 -t "$root/etc/systemd/system" "$here/bigboard-kiosk.service"
  install -D -m 755 -t "$root/usr/local/bin" "$here/bigboard-kiosk"
  wanted=$here/bigboard.default other=$here/bigboard-no-screen.default
else
  [ -n "$root" ] || [ ! -e /etc/systemd/system/bigboard-kiosk.service ] || systemctl disable --now bigboard-kiosk
  rm -f "$root/etc/systemd/system/bigboard-kiosk.service" "$root/usr/local/bin/bigboard-kiosk"
  wanted=$here/bigboard-no-screen.default other=$here/bigboard.default
fi

options=$root/etc/default/bigboard
if [ ! -e "$options" ] || cmp -s "$options" "$other"; then
  install -D -m 644 "$wanted" "$options"
elif [ -z "$screen" ] && ! cmp -s "$options" "$wanted"; then
  echo "Your $options is kept. With no screen, its BIGBOARD_OPTIONS should have: --auto-host --rules prop --speak"
fi
[ -z "$root" ] || exit 0

# Two users, so that the browser on the wall cannot read the host key or the answers.
id bigboard >/dev/null 2>&1 || useradd --system --home-dir /var/lib/bigboard --groups dialout bigboard
[ -z "$screen" ] || id bigboard-kiosk >/dev/null 2>&1 || useradd --system --create-home --groups video,audio bigboard-kiosk

udevadm control --reload
udevadm trigger --subsystem-match=tty
systemctl daemon-reload
systemctl enable bigboard ${screen:+bigboard-kiosk}
echo "Installed. Reboot to start the show: sudo reboot"
