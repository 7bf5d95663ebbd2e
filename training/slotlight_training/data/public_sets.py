"""The public data sets that `data download` fetches, each pinned to the checksums of its files."""

from typing import Literal, NamedTuple

Name = Literal["snips", "massive", "clinc150"]


class PublicSet(NamedTuple):
    """`files` maps each file to its SHA-256. They lie under `address`, or in the .tar.gz there, under `in_archive`."""

    credit: str
    address: str
    files: dict[str, str]
    in_archive: str | None = None


PUBLIC_SETS: dict[Name, PublicSet] = {
    "snips": PublicSet(
        "SNIPS, by Snips (Coucke et al. 2018; CC0 1.0), in the split of Goo et al. 2018",
        "https://raw.githubusercontent.com/MiuLab/SlotGated-SLU/61f0307c729b1fad479ef1de94aa5ac5dee601b0/data/snips/",
        {
            "train/seq.in": "04ad1e3f2121d83c6478f9a4b17d2dbdc21d06d6127f73cb7af835ed733f9855",
            "train/seq.out": "fd5f2121d8055827e5d6b3d3bac30f3d7e94e82a5d437751960cbdd9e1b4f6d3",
            "train/label": "bfd7df6cf9dd76c5da5d8b61bc85f90386197bdd3d7510c1d324c051537b962f",
            "valid/seq.in": "64e0f6d8ad8aab3a3828164d7d53731a0993d3ca1aed437ceaca6d3d568d410e",
            "valid/seq.out": "712e6d34feb8d52d208b820a5f8bae6e6ff990f08374507dfde22de389088319",
            "valid/label": "9c1dd041216f647bcfca838aaf1a48eb5781e4404256d31ff07cd38a5436c52f",
            "test/seq.in": "c1e341173fcea2951a8ca371956a6f81c76de87b9583c62eb87edd6158fa3a7c",
            "test/seq.out": "58c07c9097d5e1f78889765c2a535a160f6455b90b3142055c8051847afcca47",
            "test/label": "37a26da3ad079bb41c42c85a3a8f827eb47efec4c5917ce5d08f4b2736e4f830",
        },
    ),
    "massive": PublicSet(
        "MASSIVE 1.0 in English, by Amazon (FitzGerald et al. 2022; CC BY 4.0)",
        "https://amazon-massive-nlu-dataset.s3.amazonaws.com/amazon-massive-dataset-1.0.tar.gz",
        {"en-US.jsonl": "c70f75c6a543a26e249ec383df67733ad9b1066f6c0406c2e04a3f03356e407e"},
        in_archive="1.0/data/",
    ),
    "clinc150": PublicSet(
        "CLINC150, by Clinc (Larson et al. 2019; CC BY 3.0)",
        "https://raw.githubusercontent.com/clinc/oos-eval/828f8093932c8fe6ca7936c3d2e52903b1c523de/data/",
        {"data_full.json": "36923c3705a59e08fe9c3883d8bc2dd966ef93e22cb78ac41171782a698d56e0"},
    ),
}
