# shellcheck shell=bash disable=SC2154  # build-libraries sets the variables.
# Fetches the compilers and the sources, for build-libraries.

# Installs those of the given Debian packages that this machine lacks.
install_packages() {
    local package status missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for package in "$@"; do
        status=$(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2> /dev/null || true)
        [[ " $status" == *" installed "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo > /dev/null || fail "There is no sudo; run this as root: apt-get install ${missing[*]}"
        as_root=(sudo "${as_root[@]}")
    fi
    # An unrelated source that is down should not stop the installation.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2
}

# Runs apt-get with a private list of sources, since most machines have no deb-src lines.
source_apt() {
    local state=$work/sources/.apt
    apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts="$state/parts" \
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Lists the source packages of the Debian mirrors that this machine installs from.
index_sources() {
    local state=$work/sources/.apt keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    mkdir -p "$state"/{parts,lists/partial,cache}
    apt-get indextargets --format "deb-src [signed-by=$keyring] \$(REPO_URI) \$(RELEASE) main" \
        'Origin: Debian' 'Identifier: Packages' | sort -u > "$state/sources.list"
    [[ -s $state/sources.list ]] || fail "apt knows no Debian mirror. This needs Debian 12, after apt-get update."
    source_apt update
}

# Unpacks a source package, with Debian's patches, as WORK/sources/NAME.
fetch_source() {
    local name=$1 download=$work/sources/.download-$target
    [[ ! -d $work/sources/$name ]] || return 0
    rm -rf "$download" && mkdir -p "$download"
    (
        cd "$download" || exit
        source_apt source --only-source "$name" 2> /dev/null && exit
        # There is no index yet, or it names a version that the mirror has dropped.
        index_sources
        source_apt source --only-source "$name"
    )
    mv -T "$download"/*/ "$work/sources/$name"
    rm -rf "$download"
}

# install_from_conda NAME VERSION installs a program as WORK/NAME.
install_from_conda() {
    ! compgen -G "$work/$1/conda-meta/$1-$2-*.json" > /dev/null || return 0
    command -v micromamba > /dev/null ||
        fail "This target needs micromamba on the PATH, to install $1 $2 from conda-forge."
    micromamba create --yes --quiet --prefix "$work/$1" --override-channels --channel conda-forge "$1=$2"
}
