#!/usr/bin/env bash
# clean-root.sh deb|archive|clone: installs Kinescribe that way in a new minimal Debian 12, and runs the main job there.
# It needs root, and takes its packages from where this machine does.
set -euo pipefail
hooks=(--customize-hook='copy-in tests/trials/main-job.sh /')
# shellcheck disable=SC2016 # mmdebstrap gives each hook the new root as $1.
inside() { hooks+=(--customize-hook='chroot "$1" sh -c '"${1@Q}"); }

case $1 in
deb)
    hooks+=(--customize-hook="upload $(echo build/packages/*.deb) /kinescribe.deb")
    inside 'apt-get install -y -qq --no-install-recommends /kinescribe.deb >/dev/null && /main-job.sh /usr/bin'
    ;;
archive)
    hooks+=(--include=xz-utils --customize-hook="upload $(echo build/packages/*.tar.xz) /kinescribe.tar.xz")
    inside 'tar -C /opt -xf /kinescribe.tar.xz && mv /opt/kinescribe-* "/opt/any where" && /main-job.sh "/opt/any where/bin"'
    ;;
clone)
    hooks+=(--include=git --customize-hook='copy-in .git /srv')
    for settings in /etc/pip.conf /usr/local/share/ca-certificates; do
        [[ ! -e $settings ]] || hooks+=(--setup-hook="mkdir -p \"\$1\"${settings%/*}" --setup-hook="copy-in $settings ${settings%/*}")
    done
    inside 'git clone -q file:///srv/.git /root/k && cd /root/k && ./dev test && /main-job.sh /root/k/build/release/bin'
    inside 'cd /root/k && QT_QPA_PLATFORM=offscreen timeout 60 ./dev run; ls /root/.local/share/Kinescribe/*/study.db'
    ;;
esac

for settings in /etc/apt/apt.conf.d/*; do
    ! grep -qs '^Acquire' "$settings" || hooks+=(--aptopt="$settings")
done
cat /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources} 2>/dev/null >build/sources || true
mmdebstrap --variant=minbase --format=null "${hooks[@]}" bookworm /dev/null - <build/sources
