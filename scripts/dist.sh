#!/bin/sh
# Usage: VERSION=1.2.3 PLATFORMS='linux_amd64 ...' LDFLAGS=... dist.sh PROVIDER...
# Builds dist/. It is a packed filesystem mirror, and each provider's folder holds what a registry release needs.
set -eu
if ! printf '%s\n' "$VERSION" | grep -Eq '^[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?$'; then
	echo "VERSION is '$VERSION', but must be like 1.2.3, without a v" >&2
	exit 1
fi
checksum=$(command -v sha256sum || echo 'shasum -a 256')
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
out=$work/dist

# pack ARCHIVE BINARY NAME: with fixed times, the same sources give the same bytes.
pack() {
	mkdir -p "$work/pack" "$(dirname "$1")"
	cp "$2" "$work/pack/$3"
	cp LICENSE "$work/pack/LICENSE.txt"
	(cd "$work/pack" && touch -t 200001010000 -- * && zip -qX "$1" -- *)
	rm -r "$work/pack"
}

for platform in $PLATFORMS; do
	echo "Building $platform"
	suffix=
	case $platform in windows_*) suffix=.exe ;; esac
	export CGO_ENABLED=0 GOOS="${platform%_*}" GOARCH="${platform#*_}"
	go build -trimpath -ldflags "$LDFLAGS" -o "$work/provider" .
	go build -trimpath -ldflags "$LDFLAGS" -o "$work/tool" ./cmd/plumbline
	for name; do
		pack "$out/terraform.local/plumbline/$name/terraform-provider-${name}_${VERSION}_$platform.zip" \
			"$work/provider" "terraform-provider-${name}_v$VERSION$suffix"
	done
	pack "$out/plumbline_${VERSION}_$platform.zip" "$work/tool" "plumbline$suffix"
done

for name; do
	(
		cd "$out/terraform.local/plumbline/$name"
		release=terraform-provider-${name}_$VERSION
		echo '{"version": 1, "metadata": {"protocol_versions": ["5.0"]}}' >"${release}_manifest.json"
		$checksum -- *.zip *_manifest.json >"${release}_SHA256SUMS"
	)
done
(cd "$out" && $checksum -- *.zip >"plumbline_${VERSION}_SHA256SUMS")

rm -rf dist
mv "$out" dist
find dist -type f | sort
