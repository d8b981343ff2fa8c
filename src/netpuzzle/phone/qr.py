"""Makes QR codes, as rows of dark and light modules."""

import qrcode

Matrix = list[list[bool]]


def qr_matrix(text: str) -> Matrix:
    """Return a code with its border. A screen gets no smudges, so light error correction does."""
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=4)
    code.add_data(text)
    return code.get_matrix()


def qr_text(text: str, colour: bool) -> str:
    """Draw a code with two rows to a line. Blocks are the light modules, as on a dark terminal."""
    rows = qr_matrix(text)
    rows.append([False] * len(rows))
    lines = [
        "".join("█▀▄ "[2 * upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" if colour else line for line in lines)
