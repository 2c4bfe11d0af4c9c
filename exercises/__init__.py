"""A workbook: write the functions in lesson1.py to lesson6.py, and have them marked.

python3 -m exercises                  your progress, and the next exercise
python3 -m exercises NAME             mark just that lesson, or that exercise
python3 -m exercises hint [NAME]      a nudge
python3 -m exercises answer [NAME]    one way to write it
"""
