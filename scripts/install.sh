#!/bin/sh
# Usage: install.sh MIRROR VERSION PROVIDER...
# Copies the built provider into a filesystem mirror, once under each name.
set -eu
mirror=$1 version=$2
shift 2
binary=bin/terraform-provider-plumbline
platform=$(go env GOOS)_$(go env GOARCH)

for name; do
	dir=$mirror/terraform.local/plumbline/$name/$version/$platform
	file=$dir/terraform-provider-${name}_v$version$(go env GOEXE)
	mkdir -p "$dir"
	# Renamed into place, since a running Terraform may be using the old file.
	if ! cmp -s "$binary" "$file"; then
		cp "$binary" "$dir/../.new$$"
		mv -f "$dir/../.new$$" "$file"
	fi
	echo "Installed terraform.local/plumbline/$name $version in $mirror"
done
