#!/usr/bin/env bash
# package.sh BIN OUT deb|archive...: makes a .deb, or an archive that runs from any folder, of the programs in BIN.
set -euo pipefail
umask 022
bin=$(realpath "$1")
mkdir -p "$2"
out=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
version=$("$bin/kinescribe-cli" --version | cut -d' ' -f2)
architecture=$(dpkg --print-architecture)

libraries_of() {
    ldd "$@" | awk '$2 == "=>" && $3 ~ /^\// { print $3 }' | sort -u
}

# add_licences PREFIX PACKAGE...: Debian's copyright files.
add_licences() {
    local package
    for package in "${@:2}"; do
        install -Dm644 "/usr/share/doc/$package/copyright" "$1/share/doc/kinescribe/third-party/$package.txt"
    done
}

manual_page() {
    printf '%s\n' ".TH KINESCRIBE 1 \"\" \"Kinescribe $version\"" .SH\ NAME \
        'kinescribe, kinescribe-cli \- from motion and Wi-Fi signals to a diary in plain words' .SH\ SYNOPSIS \
        '.B kinescribe' '[\-\-sample] [STUDY | FILE...]' .br '.B kinescribe-cli' 'VERB ... [\-\-json]' .SH\ DESCRIPTION \
        'The first opens the window. The second does the same work on the command line, and exits with 0, 1 for a' \
        'failure, or 2 for a wrong call. The manual is in share/doc/kinescribe.' .SH\ VERBS
    local verb
    for verb in $("$bin/kinescribe-cli" --help | awk '/^  [a-z]/ { print $1 }'); do
        printf '.SS %s\n.nf\n' "$verb"
        "$bin/kinescribe-cli" "$verb" --help | sed 's/\\/\\e/g; s/-/\\-/g; s/^/\\\&/'
        echo .fi
    done
}

# What both packages hold.
stage() {
    local prefix=$1 library licence
    cmake --install "$bin/.." --prefix "$prefix" --strip >/dev/null
    for library in $(libraries_of "$bin/kinescribe-worker" | grep -E 'lib(torch|c10|gomp|cudart|cupti)[^/]*$'); do
        install -Dm644 -t "$prefix/lib/kinescribe" "$library"
    done
    install -Dm755 packaging/slurm-batch.sh "$prefix/bin/kinescribe-slurm"
    install -Dm644 -t "$prefix/share/applications" packaging/kinescribe.desktop
    install -Dm644 -t "$prefix/share/icons/hicolor/scalable/apps" resources/icons/kinescribe.svg
    install -Dm644 -t "$prefix/share/doc/kinescribe" README.md CHANGELOG.md LICENSE
    cp LICENSE "$prefix/share/doc/kinescribe/copyright"
    cp -r docs "$prefix/share/doc/kinescribe"
    mkdir -p "$prefix/share/man/man1"
    manual_page | gzip -9n >"$prefix/share/man/man1/kinescribe.1.gz"
    ln -s kinescribe.1.gz "$prefix/share/man/man1/kinescribe-cli.1.gz"

    # These are compiled into the programs.
    add_licences "$prefix" libboost-dev libeigen3-dev libfast-float-dev libsqlitecpp-dev nlohmann-json3-dev
    for licence in "${KINESCRIBE_TORCH:-.deps/libtorch/torch}"/../*.dist-info/licenses; do
        cp -r "$licence" "$prefix/share/doc/kinescribe/third-party/$(basename "${licence%.dist-info/*}")"
    done
}

make_deb() {
    local root=$work/deb/debian/kinescribe depends
    mkdir -p "$root/DEBIAN"
    cp -al "$work/staged" "$root/usr"
    touch "$work/deb/debian/control"
    depends=$(cd "$work/deb" && dpkg-shlibdeps -O --ignore-missing-info -l"$root/usr/lib/kinescribe" \
        "$root"/usr/bin/kinescribe{,-cli,-worker} 2>/dev/null)
    cat >"$root/DEBIAN/control" <<CONTROL
Package: kinescribe
Version: $version
Architecture: $architecture
Maintainer: The Kinescribe project
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}, fonts-inter, qt6-qpa-plugins, tzdata
Recommends: fonts-noto-cjk, qt6-translations-l10n, wordnet-base
Section: science
Priority: optional
Description: workbench for IMU and Wi-Fi CSI recordings
 Shows and labels the signals, trains a classifier and a captioner on them,
 and turns a week of recording into a reviewed diary and a report.
CONTROL
    dpkg-deb --root-owner-group -Zzstd -z9 --build "$root" "$out/kinescribe_${version}_$architecture.deb" >/dev/null
}

make_archive() {
    local name=kinescribe-$version-linux-$architecture plugins libraries owners program
    local root=$work/$name
    cp -al "$work/staged" "$root"
    mkdir -p "$root"/{libexec,runtime/lib,runtime/plugins,runtime/fonts}
    mv "$root"/bin/kinescribe{,-cli,-worker} "$root/libexec"
    for program in kinescribe kinescribe-cli; do
        install -m755 packaging/launcher.sh "$root/bin/$program"
    done

    plugins=$(qtpaths6 --plugin-dir)
    (cd "$plugins" && cp --parents -t "$root/runtime/plugins" platforms/libq{xcb,offscreen}.so imageformats/libqsvg.so \
        multimedia/libffmpeg*.so platforminputcontexts/lib{compose,ibus}*.so tls/libqopenssl*.so)
    # The C and C++ libraries stay the machine's own.
    mapfile -t libraries < <(libraries_of "$root"/libexec/* "$root"/runtime/plugins/*/*.so |
        grep -vE "^$root/|/lib(c|m|mvec|dl|rt|pthread|resolv|stdc\+\+|gcc_s)\.so")
    cp -L "${libraries[@]}" "$root/runtime/lib"
    cp /usr/share/fonts/opentype/inter/Inter-{Regular,Italic,SemiBold,SemiBoldItalic}.otf "$root/runtime/fonts"
    echo '<fontconfig><include ignore_missing="yes">/etc/fonts/fonts.conf</include><dir prefix="relative">fonts</dir>
<cachedir prefix="xdg">fontconfig</cachedir></fontconfig>' >"$root/runtime/fonts.conf"
    mapfile -t owners < <(realpath "${libraries[@]}" | sed 's|^/usr||; s|^|*|' | xargs dpkg-query -S | cut -d: -f1 | sort -u)
    add_licences "$root" fonts-inter qt6-qpa-plugins "${owners[@]}"
    tar -C "$work" --owner=0 --group=0 -cf - "$name" | xz -1 -T0 >"$out/$name.tar.xz"
}

stage "$work/staged"
for kind in "${@:3}"; do
    "make_$kind"
done
du -h "$out"/kinescribe*
