import numpy as np
import scipy
from harness import data, measure
from scipy.optimize import linear_sum_assignment

matrices = data.reshape(-1, 9, 9)

measure(
    lambda: [linear_sum_assignment(matrix, maximize=True)[1] for matrix in matrices],
    np.concatenate,
    scipy.__version__,
)
