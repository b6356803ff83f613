/* JSON and pasted code. The fast path must agree with the general reader. */
#include "oracle.h"
#include "read/forms.h"
#include "read/plain.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Options options = fuzz_options();
    pool_release(read_checked(bytes, size, &options));
    options = options_chosen_by(bytes, size);
    options.input = INPUT_JSON;
    pool_release(read_checked(bytes, size, &options));

    Span text = {(const char *)bytes, (const char *)bytes + size};
    Pool *fast = read_plain(text);
    if (fast) {
        Error error;
        Pool *general =
            read_any_form(&(Reader){.options = &default_options, .error = &error}, text, false);
        require(general && same_faces(fast, general), "the fast path reads as the general one");
        pool_release(general);
        pool_release(fast);
    }
    return 0;
}
