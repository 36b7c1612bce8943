# Lets `make check` and the other targets work from the top of a tree that ./bootstrap has built.
ifneq ($(wildcard Makefile),)
include Makefile
else
goals := $(or $(MAKECMDGOALS),all)
.PHONY: $(goals) forward
$(goals): forward ; @:
forward:
	@test -f build/Makefile || { echo 'Run ./bootstrap check or ./bootstrap build first.' >&2; exit 1; }
	@$(MAKE) --no-print-directory -C build $(goals)
endif
