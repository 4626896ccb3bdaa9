// What the JavaScript inside SDL 2.26 takes for granted, and this emscripten includes only on request.
addToLibrary({
  $sdlNeeds: null,
  $sdlNeeds__deps: [
    '$autoResumeAudioContext', '$dynCall', '$setValue', '$stringToUTF8', '$UTF8ToString', '$Browser', 'malloc',
  ],
  // The software renderer draws through this.
  $sdlNeeds__postset: "Module['createContext'] = Browser.createContext;",
});
extraLibraryFuncs.push('$sdlNeeds');
