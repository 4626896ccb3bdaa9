# shellcheck shell=bash disable=SC2154  # build-libraries sets the variables.
# One build_NAME for each of Debian's source packages. It runs in an empty folder, with the sources in $source.

# cmake_build FOLDER OPTION...
cmake_build() {
    cmake -S "$1" -B . -G Ninja -Wno-dev -DCMAKE_TOOLCHAIN_FILE="$out/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$sysroot" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_POSITION_INDEPENDENT_CODE="$(only_on linux)" "${@:2}"
    cmake --build .
    cmake --install . --strip
}

# configure FOLDER OPTION...
configure() {
    PKG_CONFIG_LIBDIR=$sysroot/lib/pkgconfig PKG_CONFIG_PATH='' PKG_CONFIG="pkg-config --static" \
        "$1/configure" --prefix="$sysroot" --disable-dependency-tracking "${configure_options[@]}" "${@:2}"
}

# Debian's patches make generated files look stale, but they need no regenerating.
run_make() {
    make -j "$CMAKE_BUILD_PARALLEL_LEVEL" ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=: "$@"
}

# Prints ON when building for one of the given targets, otherwise OFF.
only_on() {
    if [[ " $* " == *" $target "* ]]; then echo ON; else echo OFF; fi
}

# describe NAME LIBS [CFLAGS [REQUIRES]] writes a pkg-config file, where a library's own is missing or unfit.
describe() {
    local version
    version=$(dpkg-parsechangelog --file "$source/debian/changelog" --show-field Version)
    version=${version#*:}
    printf '%s\n' "Name: $1" "Description: $1" "Version: ${version%%[-+~]*}" "Requires: ${4:-}" \
        "Libs: -L$sysroot/lib $2" "Cflags: -I$sysroot/include ${3:-}" > "$sysroot/lib/pkgconfig/$1.pc"
}

# Pictures and fonts

build_zlib() {
    # Its CMake build renames a file among the sources, and insists on a shared library.
    local compiler=("${configure_options[@]/#--host=/CHOST=}")
    env "${compiler[@]}" "$source/configure" --static --prefix="$sysroot"
    run_make install
}

build_libpng1_6() {
    cmake_build "$source" -DPNG_SHARED=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF \
        -DPNG_HARDWARE_OPTIMIZATIONS="$(only_on linux windows)"
    describe libpng16 -lpng16 "" zlib
}

build_libjpeg_turbo() {
    # With or without its assembly, it gives the same pixels. It takes a relative folder to be within its build.
    cmake_build "$source" -DENABLE_SHARED=OFF -DWITH_SIMD="$(only_on linux windows)" -DWITH_ARITH_ENC=OFF \
        -DCMAKE_ASM_NASM_COMPILER=nasm -DCMAKE_INSTALL_LIBDIR="$sysroot/lib"
}

build_giflib() {
    # Its Makefile builds among the sources.
    cp "$source"/{Makefile,getversion,NEWS,*.c,*.h} .
    run_make libgif.a "${configure_options[@]:1}"
    cp libgif.a "$sysroot/lib"
    cp gif_lib.h "$sysroot/include"
}

build_lcms2() {
    configure "$source" --disable-shared --without-{jpeg,tiff,zlib}
    for folder in include src; do run_make -C "$folder" install; done
    describe lcms2 -llcms2
}

build_libexif() {
    # Its archive has no configure script. It is under the LGPL, so it is a shared library.
    autoreconf --install "$source"
    configure "$source" --enable-shared --disable-{static,nls,docs}
    run_make -C libexif install-strip
    describe libexif -lexif
}

build_brotli() {
    cmake_build "$source" -DBROTLI_DISABLE_TESTS=ON
    rm -f "$sysroot"/bin/libbrotli*.dll "$sysroot"/lib/libbrotli*.dll.a
    for part in common dec; do mv "$sysroot/lib/libbrotli$part"{-static,}.a; done
}

build_libwebp() {
    cmake_build "$source" -DWEBP_USE_THREAD=OFF -DWEBP_ENABLE_SIMD="$(only_on linux windows)" \
        -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,LIBWEBPMUX,WEBPMUX,EXTRAS}=OFF
}

build_freetype() {
    cmake_build "$source" -DFT_REQUIRE_{ZLIB,PNG}=ON -DFT_DISABLE_{BZIP2,HARFBUZZ}=ON \
        -DFT_REQUIRE_BROTLI="$(only_on windows)" -DFT_DISABLE_BROTLI="$(only_on linux web)"
}

build_harfbuzz() {
    # Only SDL_ttf needs HarfBuzz's FreeType functions, and only the author's command makes subsets.
    cmake_build "$source" -DHB_HAVE_FREETYPE="$(only_on windows)" -DHB_BUILD_SUBSET="$(only_on windows)"
    describe harfbuzz -lharfbuzz "-I$sysroot/include/harfbuzz" freetype2
    [[ $target == windows ]] || return 0
    describe harfbuzz-subset -lharfbuzz-subset "" harfbuzz
    # Both libraries have these, and a static link takes them for duplicates.
    x86_64-w64-mingw32-ar ds "$sysroot/lib/libharfbuzz-subset.a" hb-{number,static,ot-cff1-table,ot-cff2-table}.cc.obj
}

build_expat() {
    # Debian's patches need XML_DTD to be 1, and the CMake option defines it as nothing.
    CFLAGS=-DXML_DTD=1 cmake_build "$source/expat" -DEXPAT_{DTD,SHARED_LIBS}=OFF \
        -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF
}

build_fontconfig() {
    # With no configuration file, it falls back on these two folders.
    configure "$source" --enable-static --disable-{shared,docs,nls} --with-default-fonts=WINDOWSFONTDIR \
        --with-cache-dir=LOCAL_APPDATA_FONTCONFIG_CACHE --{sysconfdir,datadir}=/Windows
    for folder in fontconfig fc-case fc-lang src; do run_make -C "$folder" install; done
    describe fontconfig -lfontconfig "" "freetype2 expat"
}

# SDL

build_libsdl2() {
    local options=(-DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF -DSDL_VULKAN=OFF -DSDL_CCACHE=OFF)
    case $target in
        # Without the toolchain file it sees the machine's headers, and learns the names of the libraries to load.
        linux) options+=(-DCMAKE_TOOLCHAIN_FILE=
            "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG $common_flags"
            -DSDL_{RPATH,KMSDRM,JACK,ESD,ARTS,NAS,SNDIO,OSS,LIBSAMPLERATE,HIDAPI_LIBUSB,WAYLAND_QT_TOUCH}"=OFF") ;;
        web) options+=(-DSDL_PTHREADS=OFF) ;;
    esac
    cmake_build "$source" "${options[@]}"

    local description=$sysroot/lib/pkgconfig/sdl2.pc
    case $target in
        windows)
            # The program keeps its own main(), and chooses for itself whether it has a console.
            sed -i -E 's/ -(lmingw32|lSDL2main|mwindows)\b//g; s/-Dmain=SDL_main/-DSDL_MAIN_HANDLED/' "$description"
            ;;
        web)
            cp "$here/sdl-web.js" "$sysroot/lib"
            sed -i "/^Libs:/s|\$| --js-library=$sysroot/lib/sdl-web.js|" "$description"
            ;;
    esac
}

build_libsdl2_image() {
    # Katari reads the other formats with their own libraries.
    cmake_build "$source" -DSDL2IMAGE_SVG=ON \
        -DSDL2IMAGE_{VENDORED,DEPS_SHARED,SAMPLES,BACKEND_STB,PNG,JPG,WEBP,BMP,GIF,LBM,PCX,PNM,QOI,TGA,XCF,XPM,XV}=OFF
    describe SDL2_image -lSDL2_image "" sdl2
}

build_libsdl2_mixer() {
    cmake_build "$source" -DSDL2MIXER_{VENDORED,SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS,VORBIS,WAVE}=OFF
    describe SDL2_mixer -lSDL2_mixer "" sdl2
}

build_libsdl2_ttf() {
    cmake_build "$source" -DSDL2TTF_{VENDORED,SAMPLES}=OFF -DSDL2TTF_HARFBUZZ=ON
    describe SDL2_ttf -lSDL2_ttf "" "sdl2 harfbuzz freetype2"
}

# Sound. mpg123, LAME and libsndfile are under the LGPL, so they are shared libraries wherever there are such things.

build_libogg() {
    cmake_build "$source" -DINSTALL_DOCS=OFF
}

build_libvorbis() {
    cmake_build "$source"
}

build_opus() {
    # This release's archive lacks a file of its CMake build.
    local options=()
    case $target in
        linux) options=(--with-pic) ;;
        windows) options=(--disable-stack-protector CPPFLAGS=-D_FORTIFY_SOURCE=0) ;; # As for FLAC.
        web) options=(--disable-{stack-protector,intrinsics,rtcd}) ;;
    esac
    configure "$source" --disable-{shared,doc,extra-programs} "${options[@]}"
    run_make install
}

build_flac() {
    # mingw-w64 has the hardening functions in a further DLL.
    cmake_build "$source" -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF \
        -DWITH_{FORTIFY_SOURCE,STACK_PROTECTOR}="$(only_on linux)" -DWITH_ASM="$(only_on linux windows)"
}

build_mpg123() {
    # It counts on getting this module through another, which emscripten replaces.
    echo "include(CheckTypeSize)" > missing.cmake
    cmake_build "$source/ports/cmake" -DBUILD_SHARED_LIBS="$(only_on linux windows)" -DBUILD_{LIBOUT123,PROGRAMS}=OFF \
        -DCMAKE_PROJECT_INCLUDE="$PWD/missing.cmake"
}

build_lame() {
    # libsndfile will not read MP3 unless it can also write it.
    local linkage=(--enable-shared --disable-static)
    [[ $target != web ]] || linkage=(--disable-shared --enable-static)
    configure "$source" "${linkage[@]}" --disable-{frontend,decoder,gtktest,analyzer-hooks}
    # Its list of exports names functions that do not exist, which is an error in a DLL.
    run_make -C libmp3lame install-strip libmp3lame_la_LDFLAGS=-no-undefined
    run_make -C include install
}

build_libsndfile() {
    # On Windows it assumes FLAC is a DLL, and disagrees with mpg123 on the size of off_t.
    [[ $target != windows ]] || local -x CFLAGS="-DFLAC__NO_DLL -D_FILE_OFFSET_BITS=64"
    cmake_build "$source" -DBUILD_SHARED_LIBS="$(only_on linux windows)" -DBUILD_{PROGRAMS,EXAMPLES}=OFF \
        -DENABLE_{CPACK,PACKAGE_CONFIG}=OFF
    # It leaves out the codecs that it cannot find, and still succeeds.
    grep "define HAVE_EXTERNAL_XIPH_LIBS 1" src/config.h
    grep "define HAVE_MPEG 1" src/config.h
    if [[ $target == web ]]; then
        describe sndfile "-lsndfile -lmp3lame" "" "flac vorbisenc opus libmpg123"
    else
        describe sndfile -lsndfile
    fi
}

# Text and data

build_icu() {
    local data=("$source"/source/data/in/icudt*l.dat)
    local package=${data[0]##*/}
    local wanted='brkitr/.*|nfkc(_cf)?\.nrm|(uemoji|ulayout|cnvalias)\.icu'
    wanted+='|(plurals|pluralRanges|likelySubtags|langInfo|metadata|keyTypeData|timezoneTypes)\.res'
    # The author's command names languages, knows how each writes numbers, and takes the kanji for names from Shift JIS.
    [[ $target != windows ]] || wanted+='|(lang|region)/.*|(root|pool|numberingSystems|supplementalData|[a-z]{2,3}(_.*)?)\.res|ibm-943_P15A-2003\.cnv'
    icupkg --list "${data[0]}" | grep --extended-regexp --line-regexp --invert-match "$wanted" > unwanted.txt
    icupkg --ignore-deps --remove unwanted.txt "${data[0]}" "$package"
    if [[ $target == web ]]; then
        # They would be half of the download, so a game brings them only if its text needs them.
        icupkg --list "$package" | grep '\.dict$' > dictionaries.txt
        icupkg --list "$package" | grep --invert-match '\.dict$' > the-rest.txt
        mkdir -p apart "$sysroot/share"
        icupkg --ignore-deps --remove the-rest.txt "$package" "apart/$package"
        cp "apart/$package" "$sysroot/share/dictionaries.dat"
        icupkg --ignore-deps --remove dictionaries.txt "$package"
    fi
    # genccode names the symbol after the file, and ICU expects it without the letter for the byte order.
    mv "$package" "${package%l.dat}.dat"
    genccode --filename data "${package%l.dat}.dat"

    local flags=(-DU_STATIC_IMPLEMENTATION -DU_CHARSET_IS_UTF8=1
        -DUCONFIG_NO_{FILE_IO,COLLATION,IDNA,REGULAR_EXPRESSIONS,TRANSLITERATION,SERVICE}"=1")
    [[ $target == windows ]] || flags+=(-DUCONFIG_NO_LEGACY_CONVERSION=1)
    cmake_build "$here/icu" -DICU_SOURCE="$source/source" -DICU_DATA="$PWD/data.c" -DICU_FLAGS="${flags[*]}"
    describe icu-uc "-licuuc -licudata" "${flags[*]}"
    describe icu-i18n -licui18n "" icu-uc
}

build_xxhash() {
    cmake_build "$source/cmake_unofficial" -DXXHASH_BUILD_XXHSUM=OFF
}

build_fmtlib() {
    cmake_build "$source" -DFMT_{DOC,TEST}=OFF
}

build_spdlog() {
    cmake_build "$source" -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_{EXAMPLE,TESTS}=OFF
}

build_yaml_cpp() {
    cmake_build "$source" -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF
    describe yaml-cpp -lyaml-cpp
}

build_nlohmann_json3() {
    cmake_build "$source" -DJSON_BuildTests=OFF
}

build_cli11() {
    cmake_build "$source" -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
}

build_libzip() {
    cmake_build "$source" -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
    describe libzip "-lzip -ladvapi32" -DZIP_STATIC zlib
}

build_gettext() {
    # libgettextpo is under the GPL, so it must stay out of the player.
    # Debian 12 has no iconv for Windows. It needs none for catalogues in UTF-8.
    configure "$source/gettext-tools" --enable-static --disable-{shared,nls,java,csharp,c++,openmp,acl,curses} \
        --enable-threads=windows --without-{emacs,git,cvs,xz,bzip2}
    run_make -C libgettextpo install
}
