# Writes builtInResources() from the files under ROOT that generated/embedded.txt lists.
file(READ generated/embedded.txt files)
set(output generated/built_in_resources.cpp)
file(WRITE ${output} "#include \"core/base/resources.hpp\"\nstatic constexpr const char* files[][2] = {\n")
foreach(file IN LISTS files)
    file(READ ${file} text)
    file(RELATIVE_PATH path ${ROOT} ${file})
    string(REGEX REPLACE "^resources/" "" path ${path})
    file(APPEND ${output} "{\"${path}\", R\"resource(${text})resource\"},\n")
endforeach()
file(APPEND ${output} [[};
const gadgetry::Resources& gadgetry::builtInResources() {
    static const Resources all = [] {
        Resources resources;
        for (const auto& [path, text] : files) {
            resources.emplace(path, text);
        }
        return resources;
    }();
    return all;
}
]])
