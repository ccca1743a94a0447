select global_mean
from global_mean
where dataset = {dataset}
