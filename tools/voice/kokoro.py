"""Kokoro-82M, which turns phonemes into speech. Its files are fetched by their hashes."""

import json
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from shutil import which

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

Samples = NDArray[np.float32]
Plan = list[NDArray[np.float32]]  # the parts that PLAN names

RATE = 24_000
MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES = "kokoro-js@1.2.1"  # its makers' npm package
SHA256 = {
    "model.onnx": "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb",
    "tokenizer.json": "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34",
    "kokoro-js-1.2.1.tgz": "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860",
}
# The model plans a line in frames, and then voices the plan, which is the slow part.
FRAME = RATE // 40
LENGTHS = "/encoder/Clip_output_0"  # of each phoneme, in frames
PLAN = {  # sounds, pitch and energy, each with its steps to a frame
    "/encoder/MatMul_1_output_0": 1,
    "/encoder/Reshape_output_0": 2,
    "/encoder/Reshape_1_output_0": 2,
}
BEFORE, AFTER = 7, 2  # the frames that are voiced on either side of the words
EARLY = 4  # a sound begins up to so many frames before its place in the plan
SENTENCE = 40  # phonemes: the length whose style is used for several lines


class Kokoro:
    def __init__(self, downloads: Path) -> None:
        model = onnx.load(_checked(hf_hub_download(MODEL, "onnx/model.onnx")))
        halves = onnx.utils.Extractor(model)
        self._plan = _session(
            halves.extract_model(["input_ids", "style", "speed"], [LENGTHS, *PLAN])
        )
        self._voice = _session(halves.extract_model([*PLAN, "style"], ["waveform"]))
        tokenizer = _checked(hf_hub_download(MODEL, "tokenizer.json")).read_bytes()
        self.alphabet: dict[str, int] = json.loads(tokenizer)["model"]["vocab"]
        self._styles = _styles(downloads)

    def plan(self, phonemes: str, voice: str, speed: float, lead_in: str = "") -> Plan:
        """For a line that ends in a stop. A `lead_in` colours how it is said, and is cut out."""
        tokens = [self.alphabet[each] for each in lead_in + phonemes]
        style = self._styles[voice][len(tokens) - 1]
        asked = {"input_ids": [[0, *tokens, 0]], "style": style, "speed": [speed]}
        lengths, *parts = self._plan.run(None, asked)
        ends = lengths.ravel().cumsum().astype(int)  # of a silence, each phoneme, and a silence
        hush = np.arange(max(0, ends[0] - BEFORE), ends[0] - EARLY)
        frames = np.r_[hush, ends[len(lead_in)] - EARLY : ends[-3] + AFTER]
        return [
            part[..., (frames[:, None] * steps + np.arange(steps)).ravel()]
            for part, steps in zip(parts, PLAN.values(), strict=True)
        ]

    def speak(self, plans: Sequence[Plan], voice: str) -> list[Samples]:
        """Several lines in one breath. The model evens out whatever it voices at once, so a word
        by itself loses its vowel ("sheep" becomes "shape") and gains noises at its ends."""
        joined = [np.concatenate(parts, axis=-1) for parts in zip(*plans, strict=True)]
        asked = dict(zip(PLAN, joined, strict=True), style=self._styles[voice][SENTENCE])
        samples: Samples = self._voice.run(None, asked)[0].ravel()
        return np.split(samples, np.cumsum([plan[0].shape[-1] * FRAME for plan in plans])[:-1])


def _styles(downloads: Path) -> dict[str, Samples]:
    """Each voice: a style for each length of line."""
    package = downloads / f"{VOICES.replace('@', '-')}.tgz"
    if not package.exists():
        downloads.mkdir(parents=True, exist_ok=True)
        subprocess.run([which("npm") or "npm", "pack", "-s", VOICES], cwd=downloads, check=True)
    with tarfile.open(_checked(package)) as files:
        return {
            Path(file.name).stem: np.frombuffer(data.read(), "<f4").reshape(-1, 1, 256)
            for file in files
            if file.name.endswith(".bin") and (data := files.extractfile(file))
        }


def _checked(file: str | Path) -> Path:
    path = Path(file)
    if sha256(path.read_bytes()).hexdigest() != SHA256[path.name]:
        sys.exit(f"{path} is not the file that the clips were recorded with.")
    return path


def _session(model: onnx.ModelProto) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)
