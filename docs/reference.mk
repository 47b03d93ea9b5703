.PHONY: reference pictures
reference: all peers ## remake results/reference and the docs' figures (FIGURES=NAME... for some)
	$(Q)PATH='$(abspath $(BUILD))':"$$PATH" docs/reference.sh $(FIGURES)

pictures: all ## redraw the docs' pictures of mazes
	$(Q)cd docs/pictures && for script in ./*.sh; do \
	    PATH='$(abspath $(BUILD))':"$$PATH" $$script || exit; done
