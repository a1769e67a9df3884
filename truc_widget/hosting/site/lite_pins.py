"""The wheels that JupyterLite needs beyond the site's own."""

from truc_widget.hosting.site.downloads import TYPING_EXTENSIONS, WCWIDTH, Pin

# It is made for one version of Pyodide, and one series of the `lab` extra's jupyterlite-core.
KERNEL = Pin(
    "jupyterlite_pyodide_kernel",
    "0.8.8",
    "9a5815b7ca169e963f811e6262f0e4c1f4add1eca02e47607f58b5b07b370ea9",
)
ANYWIDGET = Pin(
    "anywidget", "0.11.0", "c574d9acc6503ad27b37a9acea48f957a8ba7c9c9876cfcb37898931c098ce9d"
)
WIDGET_MANAGER = Pin(
    "jupyterlab_widgets",
    "3.0.17",
    "40ac1e9955acf116c4d995d9bfa082d86ad9ec6d91c4f134827cf5e0a5eb75e0",
)
# These run in the page. They come from the same pins as the kernel's half, so the two agree.
EXTENSIONS = (KERNEL, ANYWIDGET, WIDGET_MANAGER)
# These run in the kernel. Jedi is left out: it weighs 5 MB, and IPython completes names without it.
LIBRARIES = (
    ANYWIDGET,
    WCWIDTH,
    TYPING_EXTENSIONS,
    Pin("asttokens", "3.0.2", "9da13157f5b28becde0bd374fc677dcd3c290614264eff096f167c469cd9f933"),
    Pin("comm", "0.2.3", "c615d91d75f7f04f095b30d1c1711babd43bdc6419c1be9886a85f2f4e489417"),
    Pin("executing", "2.3.0", "736e859c9f8701f11fcf516856f26f562e04776387824b43a35a1dfe21c84122"),
    Pin("ipython", "9.19.1", "06158707d8bb83f0bb0f03cc358de185dcf2fe99187bbce03e9971c22616a7c5"),
    Pin(
        "ipython_pygments_lexers",
        "1.2.0",
        "6e3bff09c54a4f39050fcf99b4da5e07442831ba14cd1d1537728adf5222ad1f",
    ),
    Pin("ipywidgets", "8.1.9", "f2b8cbcaae10252b809fbe4d7470db75c09b769a32cbf816d20e5ca6d3c5a79d"),
    Pin("micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"),
    Pin(
        "prompt_toolkit",
        "3.0.53",
        "01c0891d7f9237d5e339f7d3e42cdae80b7534abb1c7c0e3352efba6231492f2",
    ),
    Pin("psygnal", "0.17.0", "65ccbeffccd958cf83790bb1f91756affff644d94fd66a214c080f2bd27d4d85"),
    Pin("pure_eval", "0.2.4", "96cae060a313cfaad51bb761278bfb0e62dc0248d9315a81173752dc546cd37a"),
    Pin("pygments", "2.21.1", "25abec17e464ad42ce80606a0f2f9d9097c59868e168ec41f28620c1d74f15e6"),
    Pin("stack_data", "0.6.3", "d5558e0c25a4cb0853cddad3d77da9891a08cb85dd9f9f91b9f8cd66e511e695"),
    Pin("tqdm", "4.70.2", "5420da0446299e28e4ffacbf567e78f76c304202c830ce2d8333284137ec592e"),
    Pin("traitlets", "5.16.1", "f775618166caa0396c8e337099240f2bd3e5e917d203b2e6fbe21a58d3cb1f6b"),
)
