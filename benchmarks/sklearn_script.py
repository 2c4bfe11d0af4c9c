"""What the playground does by default, as a scikit-learn user would write it."""

import sys

import numpy
from sklearn.linear_model import Perceptron
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

table = numpy.loadtxt(sys.argv[1], delimiter=",")
rows, labels = table[:, :-1], table[:, -1]
train_rows, test_rows, train_labels, test_labels = train_test_split(
    rows, labels, stratify=labels, random_state=0
)
model = make_pipeline(StandardScaler(), Perceptron())
model.fit(train_rows, train_labels)
print(model.score(train_rows, train_labels), model.score(test_rows, test_labels))
print(confusion_matrix(test_labels, model.predict(test_rows)), model[-1].coef_)
