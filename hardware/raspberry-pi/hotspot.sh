#!/bin/sh
# Turns the Pi's Wi-Fi into its own network, now and at every boot: sudo sh hotspot.sh NAME PASSWORD
# To go back: sudo nmcli connection delete bigboard-hotspot
set -eu

if [ $# -ne 2 ] || [ ${#2} -lt 8 ] || [ ${#2} -gt 63 ]; then
  echo "Give a network name and a password of 8 to 63 characters: sudo sh $0 bigboard 'big money'" >&2
  exit 1
fi

nmcli connection delete bigboard-hotspot >/dev/null 2>&1 || true
nmcli connection add con-name bigboard-hotspot type wifi ifname wlan0 ssid "$1" \
  connection.autoconnect-priority 100 wifi.mode ap wifi.band bg wifi.powersave 2 \
  wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.psk "$2" \
  ipv4.method shared ipv4.addresses 10.42.0.1/24
echo "The Pi is 10.42.0.1 on the network \"$1\". A login over Wi-Fi ends now."
nmcli connection up bigboard-hotspot
