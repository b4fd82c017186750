#!/bin/sh
# Runs the real CLI on a copy of examples/demo against the emulator. Everything lives in one temporary folder.
set -eu

if [ "${1-}" != inside ]; then
	cli=$(go run ./scripts/findcli)
	work=$(mktemp -d)
	trap 'rm -rf "$work"' EXIT
	trap 'exit 130' INT TERM
	scripts/install.sh "$work/mirror" 0.1.0 tfe gke >/dev/null
	cp -R examples/demo "$work/demo"
	printf 'provider_installation {\n  filesystem_mirror { path = "%s" }\n}\n' "$work/mirror" >"$work/terraformrc"
	# None of the user's credentials or settings come along.
	env -i PATH="$PATH" HOME="$work" TMPDIR="$work" TF_CLI_CONFIG_FILE="$work/terraformrc" \
		CHECKPOINT_DISABLE=1 TF_IN_AUTOMATION=1 TF_INPUT=0 TF_CLI_ARGS=-no-color CLI="$cli" \
		bin/plumbline emulator -- "$0" inside
	exit
fi

cd "$HOME/demo"
export HTTPS_PROXY="http://$GCE_METADATA_HOST" # a dead end on this machine
log=$HOME/log

heading() { printf '\n== %s\n\n' "$1"; }
indent() { sed 's/^/   /'; }

# run PATTERN COMMAND...: runs the CLI, and shows the lines of its output that match.
run() {
	pattern=$1
	shift
	echo "\$ $(basename "$CLI") $1"
	"$CLI" "$@" >"$log" 2>&1 || { cat "$log"; exit 1; }
	grep -E "$pattern" "$log" | indent
}

# edit FILE SCRIPT: changes a file with sed, and shows the change.
edit() {
	sed "$2" "$1" >"$HOME/edited"
	echo "\$ edit $1"
	diff "$1" "$HOME/edited" | sed -n 's/^</   -/p; s/^>/   +/p'
	cp "$HOME/edited" "$1"
}

# Each change is applied, and the plan after it must be empty.
apply() {
	run "$1|^Apply complete" apply -auto-approve
	run '^No changes' plan -detailed-exitcode
}
changes='^  # .* will be| -> '

execution() {
	echo '$ execution settings in the state'
	for name in network sandbox; do
		echo "\"$name: \${tfe_workspace.$name.execution_mode}, its own: \${tfe_workspace.$name.setting_overwrites[0].execution_mode}\"" |
			"$CLI" console | tr -d '"' | indent
	done
}

heading 'Create an organization, two workspaces, a Standard cluster and an Autopilot cluster'
run '^- Installed' init
apply '^  # .* will be'
execution

heading 'false is a value: it is sent, in place'
edit tfe.tf '/auto_apply/s/true/false/'
edit gke.tf '/auto_repair/s/true/false/'
apply "$changes"

heading 'Agent mode without a pool is refused at plan'
edit tfe.tf '/default_execution_mode =/s/"remote"/"agent"/'
echo "\$ $(basename "$CLI") plan"
if "$CLI" plan >"$log" 2>&1; then
	cat "$log"
	exit 1
fi
sed -n '/^Error/,$p' "$log" | grep . | indent

heading "A new default for the organization plans nothing on the workspace that inherits it"
edit tfe.tf '/default_execution_mode =/a\
\ \ default_agent_pool_id  = tfe_agent_pool.datacenter.id
'
apply "$changes"

heading 'What you remove is reset: the pool repairs itself again, and the sandbox inherits'
edit gke.tf '/^  management {/,/^  }/d'
edit tfe.tf '/execution_mode = "local"/d'
apply "$changes"
execution

heading 'Destroy'
run '^Destroy complete' destroy -auto-approve
